// Written by `python -m scripts.rules_facts` from the coach's version. Do not edit.

export const COACH_VERSION: number = 2;
