import { Button } from "../../components/Button";
import { Disclosure } from "../../components/Disclosure";
import { IDEAS } from "../../protocol/generated/ideas";
import { puzzleText } from "../../text/puzzles";

/** A short page for each idea that the coach names. */
export function Ideas() {
  return (
    <>
      <div>
        {Object.entries(IDEAS).map(([name, { title, maxim, page }]) => (
          <Disclosure key={name} title={title}>
            <p>
              {maxim} <span class="soft">{page}</span>
            </p>
          </Disclosure>
        ))}
      </div>
      <Button icon="learn" to="/puzzles">
        {puzzleText.title}
      </Button>
    </>
  );
}
