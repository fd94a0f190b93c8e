import { Button } from "../../components/Button";
import { Page } from "../../components/Page";
import { challengeOf } from "../../device/learning";
import { askAboutLink } from "../../offline/core";
import { challengeText, dailyText, linkText as text } from "../../text/challenge";
import { optionsLine } from "../../text/options";
import { ChallengeTable } from "./ChallengeTable";
import { Cover } from "./Cover";
import { useAnswer } from "./useAnswer";
import { usePractice, useTable } from "./useChallenge";

/** The page for a challenge that a friend has sent as a link. */
export default function FromAFriend() {
  const { asked, isAtTable, sit, leave } = useTable();
  const link = asked.get("cards") ?? "";
  const records = usePractice();
  const { answer: cover, waiting } = useAnswer(
    () => askAboutLink(link),
    link,
    challengeText.notOpened,
  );

  if (!cover) return waiting;
  if (isAtTable) return <ChallengeTable name={cover.key} cards={{ link }} onLeave={leave} />;
  const record = records && challengeOf(records, cover.key);
  const extraHands = (record?.save.actions.length ?? 0) - cover.deals;
  return (
    <Page title={text.received}>
      {records && (
        <Cover
          heading={optionsLine(cover.options)}
          about={text.about}
          record={record}
          theirScore={cover.their_score}
          address={`/challenge?cards=${encodeURIComponent(link)}`}
          onPlay={() => sit()}
        >
          {extraHands > 0 && <p class="soft">{text.outlasted(extraHands)}</p>}
        </Cover>
      )}
      <Button to="/daily">{dailyText.title}</Button>
    </Page>
  );
}
