title: A very large nested `CLAUDE.md`
subjects: [nested CLAUDE.md]
statements:
  - seen: "2.1.308"
    recorded: 2027-01-02
    text: >-
      Reading files under a very large nested `CLAUDE.md` could make a session compact again and again.
    evidence:
      - kind: changelog
        release: "2.1.309"
        terms: [compacting repeatedly, nested CLAUDE.md]
        note: Known from the entry that changed it.
  - since: "2.1.309"
    recorded: 2027-01-02
    text: A nested `CLAUDE.md` over the size limit is loaded only in part, from its start.
    conditions: The entry does not give the limit.
    advice: Keep nested files short, with the rules that matter first.
    evidence:
      - kind: changelog
        release: "2.1.309"
        terms: [nested CLAUDE.md, size limit, only its start]
