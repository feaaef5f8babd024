// The game's pictures. Each is drawn in place, since a <use> of a shared one takes longer to lay out.
import type { VNode } from "preact";

const drawings = {
  base: (
    <>
      <path
        fill-rule="evenodd"
        d="M3 37V16h3v3h3v-3h3v6h2v-7c0-4 3-6 6-9 3 3 6 5 6 9v7h2v-6h3v3h3v-3h3v21zm13.5 0h7v-7c0-2-2-3.5-3.5-4.5-1.5 1-3.5 2.5-3.5 4.5zM6.5 24v5h2v-5zm25 0v5h2v-5zM19 14v5h2v-5z"
      />
      <circle cx="20" cy="3.5" r="1.6" />
    </>
  ),
  naqsh: (
    <>
      <path
        fill-rule="evenodd"
        d="M20 2l5.3 5.3h7.4v7.4L38 20l-5.3 5.3v7.4h-7.4L20 38l-5.3-5.3H7.3v-7.4L2 20l5.3-5.3V7.3h7.4zm0 9a9 9 0 100 18 9 9 0 000-18z"
      />
      <path d="M20 13l2 5 5 2-5 2-2 5-2-5-5-2 5-2z" />
    </>
  ),
  safw: (
    <>
      <path d="M36 2c2 11-6 21-20 26l-3-3.5C23 20 31 12 36 2z" />
      <path d="M8 21l2-1.5 10 12-2 1.8zM11 27l2.5 3-5.5 4.5-2.5-3z" />
      <circle cx="5.5" cy="34.5" r="3" />
    </>
  ),
  kasr: (
    <>
      <path
        fill-rule="evenodd"
        d="M20 2c4 3 9 4.5 15 4.5C35 22 31 32 20 38 9 32 5 22 5 6.5 11 6.5 16 5 20 2zm0 8l-7 9 7 10 7-10z"
      />
      <circle cx="20" cy="19" r="2.6" />
    </>
  ),
  back: (
    <>
      <path fill="none" stroke="currentColor" stroke-width="1.5" d="M9 9h22v22H9zM20 4.5L35.5 20 20 35.5 4.5 20z" />
      <circle cx="20" cy="20" r="3" />
    </>
  ),
  hit: (
    <path d="M20 1l3.6 10.4L33 6l-3.5 10.5L39 20l-9.7 3.6L34 34l-10.3-4.8L20 39l-3.7-9.8L6 34l4.7-10.4L1 20l9.5-3.5L7 6l9.4 5.4z" />
  ),
  gift: (
    <path
      fill-rule="evenodd"
      d="M4 13h14.5v7H4zm17.5 0H36v7H21.5zM6.5 22h12v15h-12zm15 0h12v15h-12zM20 12C8 13 7 3 13 3c3 0 5.5 3 7 6.5C21.5 6 24 3 27 3c6 0 5 10-7 9zm-3-2.6c-1-2-2.5-4-4-3.8-2 .7-.5 3.6 4 3.8zm6 0c4.5-.2 6-3.1 4-3.8-1.5-.2-3 1.8-4 3.8z"
    />
  ),
  truce: (
    <>
      <path d="M7 6h3v32H7zM11.5 7c8-5 14 5 25 0l-5 8.5 5 7.5c-11 5-17-5-25 0z" />
      <circle cx="8.5" cy="4" r="2.6" />
    </>
  ),
  crown: (
    <>
      <path d="M3 12l9.5 8L20 7l7.5 13L37 12l-4 18H7zM7 32h26v4H7z" />
      <circle cx="20" cy="5" r="2.5" />
      <circle cx="3" cy="10" r="2.2" />
      <circle cx="37" cy="10" r="2.2" />
    </>
  ),
};

export const art = (name: keyof typeof drawings): VNode => (
  <svg class="art" viewBox="0 0 40 40" aria-hidden="true">
    {drawings[name]}
  </svg>
);

export const skyline = (
  <svg class="skyline" viewBox="0 0 300 70" aria-hidden="true">
    <path
      fill-rule="evenodd"
      d="M0 70V54h8v-5h6v5h8v-5h6v5h8V28h5v5h5v-5h5v5h5v-5h5v26h10v-5h6v5h8v-5h6v5h9V36h5v4h5v-4h5v4h6c0-13 12-17 29-32 17 15 29 19 29 32h6v-4h5v4h5v-4h5v18h9v-5h6v5h8v-5h6v5h10V20l8-12 8 12v34h9v-5h6v5h8v-5h6v5h16v16zm141 0h18V57c0-5-5-8-9-11-4 3-9 6-9 11zM46 40v9h5v-9zm199-14v9h4v-9z"
    />
  </svg>
);
