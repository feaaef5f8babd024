import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Sheet } from "../../shared/Sheet.tsx";
import { FileDrop } from "../FileDrop.tsx";
import { Trouble } from "../Form.tsx";
import { say } from "../say.ts";
import { gameIn, gameInPhotograph, type Sighting } from "./scan.ts";

const LOOK_EVERY_MS = 200;
const FRAME_SIDE = 1280;

/** Reads one game from the recorder's QR code, by the camera or from a photograph. */
export function Camera({ onGame, onClose }: { onGame: (game: File) => void; onClose: () => void }): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const isRead = useRef(false);
  const [hasCamera, setHasCamera] = useState(true);
  const [trouble, setTrouble] = useState<Exclude<Sighting, File> | "no-picture">();
  const take = (sighting: Sighting | "no-picture"): void => {
    if (typeof sighting === "string") return setTrouble(sighting);
    if (!isRead.current) onGame(sighting);
    isRead.current = true;
  };
  useEffect(() => {
    const screen = video.current as HTMLVideoElement;
    let isOpen = true;
    const look = (): void => {
      if (!isOpen || isRead.current) return;
      const sighting =
        screen.videoWidth > 0 ? gameIn(screen, screen.videoWidth, screen.videoHeight, FRAME_SIDE) : "no-code";
      if (sighting !== "no-code") take(sighting);
      setTimeout(look, LOOK_EVERY_MS);
    };
    const open = async (): Promise<MediaStream> => {
      screen.srcObject = await navigator.mediaDevices.getUserMedia({
        video: { facingMode: "environment", width: { ideal: 1920 } },
      });
      look();
      return screen.srcObject;
    };
    const stream = open().catch(() => setHasCamera(false));
    return () => {
      isOpen = false;
      void stream.then((opened) => opened?.getTracks().forEach((track) => track.stop()));
    };
  }, []);
  return (
    <Sheet title={say("camera")} onClose={onClose}>
      <p>{say(hasCamera ? "camera.help" : "camera.none")}</p>
      <video ref={video} class="camera" hidden={!hasCamera} autoplay muted playsInline aria-label={say("camera")} />
      <Trouble>{trouble && say(`camera.${trouble}`)}</Trouble>
      <FileDrop
        label={say("camera.photograph")}
        accept="image/*"
        onFiles={([file]) => gameInPhotograph(file).then(take, () => take("no-picture"))}
      />
    </Sheet>
  );
}
