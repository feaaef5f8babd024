// Adds the replays, the search and the print button to a page that can be read without them.
// The program joins these modules into one script, so no two may declare the same name at their top level.
import { byId } from "./data.js";
import { startFinder } from "./finder.js";
import { startViewer } from "./viewer.js";

for (const control of document.querySelectorAll(".scripted")) control.removeAttribute("hidden");
document.querySelector(".unscripted")?.remove();

// On a phone print() returns before the pages are made, so the choice lasts until the page is next used.
for (const use of ["pointerdown", "keydown"]) document.addEventListener(use, () => document.body.classList.remove("standings-alone"));
byId("print").addEventListener("click", () => {
  document.body.classList.add("standings-alone");
  window.print();
});

startFinder();
startViewer();
