import { useEffect, useState } from "preact/hooks";
import { navigate, router } from "../../browser/router";
import { useStore } from "../../browser/store";
import type { Learnt } from "../../device/learning";
import { practiceAndGrades } from "../../device/thisDevice";
import { prepareOffline } from "../../offline/thisPage";
import { gradeInBackground } from "../review/ownGrades";

/** The device's practice, read afresh at each visit to the page. */
export function usePractice(): Learnt[] | undefined {
  const visit = useStore(router.visit);
  const [read, setRead] = useState<{ visit: unknown; records: Learnt[] }>();
  useEffect(() => {
    let wanted = true;
    practiceAndGrades().then((records) => wanted && setRead({ visit, records }));
    prepareOffline();
    gradeInBackground();
    return () => {
      wanted = false;
    };
  }, [visit]);
  return read?.visit === visit ? read.records : undefined;
}

/**
 * Moves between a challenge's cover and its table. The table has its own history entry, so that
 * Back leads to the cover.
 */
export function useTable() {
  const { path, query, state } = useStore(router.visit);
  return {
    asked: new URLSearchParams(query),
    isAtTable: state.atTable === true,
    sit: (address = path + query) => navigate(address, { state: { atTable: true } }),
    leave: () => router.backTo(path + query),
  };
}
