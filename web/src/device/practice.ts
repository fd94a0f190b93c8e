import { COLLECTIONS } from "./collections";
import type { Database } from "./database";
import { isValidPractice, type PracticeRecord } from "./practiceRecord";

const { practice } = COLLECTIONS;

/** The device's challenges, graded games and tries at puzzles. No method rejects. */
export class Practice {
  constructor(private readonly database: Database) {}

  async records(): Promise<PracticeRecord[]> {
    return (await this.database.read((reader) => reader.all(practice))).filter(isValidPractice);
  }

  async get(id: string): Promise<PracticeRecord | undefined> {
    const found = await this.database.read((reader) => reader.get(practice, id));
    return isValidPractice(found) ? found : undefined;
  }

  isUnsaved(id: string): boolean {
    return this.database.isUnsaved(practice, id);
  }

  /**
   * Stores a record. It gives false, and stores nothing, if the stored one's revision is not
   * `replacing`.
   */
  keep(record: PracticeRecord, replacing?: string): Promise<boolean> {
    return this.database.keep(async (write) => {
      if (!isValidPractice(await write.get(practice, record.id))) {
        await write.setAside(practice, record.id);
      }
      return write.replace(practice, record, replacing);
    });
  }

  async setAside(id: string): Promise<void> {
    await this.database.keep((write) => write.setAside(practice, id).then(() => true));
  }
}
