import "./Felt.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SuitIcon } from "../../components/SuitIcon";
import { Kitty } from "./Kitty";
import { Moment } from "./Moment";
import { Seat } from "./Seat";
import type { Scene } from "./scene";
import { Trick } from "./Trick";

/** The room, in em, that each layout needs. Bidding needs less height than a trick does. */
const WIDE = { width: 54, height: 32.4 };
const NARROW = { width: 22, height: 21, biddingHeight: 17.5 };

/** The four seats and what lies between them, scaled to whatever room it is given. */
export function Felt({ scene }: { scene: Scene }) {
  const { table, hand } = scene;
  const felt = useRef<HTMLDivElement>(null);
  const bidding = table.phase === "bidding";

  useLayoutEffect(() => {
    const element = felt.current as HTMLElement;
    const fit = () => {
      const { clientWidth: width, clientHeight: height } = element;
      const wide = width > 600 && width > 1.3 * height;
      const needs = wide ? WIDE : NARROW;
      const needsHeight = !wide && bidding ? NARROW.biddingHeight : needs.height;
      element.dataset.layout = wide ? "wide" : "narrow";
      element.style.fontSize = `${Math.min(width / needs.width, height / needsHeight)}px`;
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, [bidding]);

  return (
    <div class="felt" ref={felt}>
      <div class="felt-table">
        {hand.trump && !hand.result && (
          <span class="felt-watermark">
            <SuitIcon suit={hand.trump} decorative />
          </span>
        )}
        {[0, 1, 2, 3].map((seat) => (
          <Seat key={seat} seat={seat} scene={scene} />
        ))}
        {!hand.result && <Kitty key={hand.number} scene={scene} />}
        <Trick scene={scene} />
        <Moment scene={scene} />
      </div>
    </div>
  );
}
