# Written by `forkpoint play`: action, then agent, then case.
format: '1'
cards:
  auto-compact:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-02, card: 78c091f37ddb}
    codex:
      usual: {release: 0.177.4, date: 2027-01-02, card: 1c9201ea844c}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-02, card: 506eae1c2258}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-02, card: 84f3e8b8851a}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-02, card: cda2a2c7190c}
  clear:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: 54f68b5ee097}
      next/undo state/stuck: {release: 2.1.358, date: 2027-01-04, card: 993ab0607a60}
      next/try state/stuck: {release: 2.1.358, date: 2027-01-04, card: 537fab749373}
      next/search state/stuck: {release: 2.1.358, date: 2027-01-04, card: 2c7df8a15941}
      next/new notes/nothing: {release: 2.1.358, date: 2027-01-04, card: 82268e73d570}
      next/new: {release: 2.1.358, date: 2027-01-04, card: 7edd1575d450}
      size/heavy away/saved: {release: 2.1.358, date: 2027-01-04, card: 33601bf96972}
      next/undo state/stuck others commit: {release: 2.1.358, date: 2027-01-04, card: 3f16d7544443}
    codex:
      usual: {release: 0.177.4, date: 2027-01-02, card: b1f96ef35da4}
      next/undo state/stuck others commit: {release: 0.177.4, date: 2027-01-02, card: fd7b403d0438}
      next/try state/stuck: {release: 0.177.4, date: 2027-01-02, card: d63b7fb06ef9}
      next/undo state/stuck: {release: 0.177.4, date: 2027-01-02, card: 0c7227935550}
      next/search state/stuck: {release: 0.177.4, date: 2027-01-02, card: 6d3d55e881c9}
      size/heavy away/saved: {release: 0.177.4, date: 2027-01-02, card: fc3f7463b097}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-02, card: 6849f31281ef}
      next/undo state/stuck others commit: {release: 1.0.102, date: 2027-01-02, card: 84ef1d8ffc0f}
      next/try state/stuck: {release: 1.0.102, date: 2027-01-02, card: 839f24aadf3a}
      next/undo state/stuck: {release: 1.0.102, date: 2027-01-02, card: 5f1a63982110}
      next/search state/stuck: {release: 1.0.102, date: 2027-01-02, card: 05e0599ab843}
      size/heavy away/saved: {release: 1.0.102, date: 2027-01-02, card: 6d4aff15d057}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-02, card: f36b3299ab88}
      next/undo state/stuck others commit: {release: 0.72.0, date: 2027-01-02, card: b08aa8bbf565}
      next/try state/stuck: {release: 0.72.0, date: 2027-01-02, card: 9cab9ba00d8b}
      next/undo state/stuck: {release: 0.72.0, date: 2027-01-02, card: 09c438ff5434}
      next/search state/stuck: {release: 0.72.0, date: 2027-01-02, card: '459351297551'}
      size/heavy away/saved: {release: 0.72.0, date: 2027-01-02, card: cda03fb72c92}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-02, card: 1ad23370c543}
      next/undo state/stuck others commit: {release: 1.19.5, date: 2027-01-02, card: 75fc77c3987b}
      next/try state/stuck: {release: 1.19.5, date: 2027-01-02, card: 47d6a1d0da0f}
      next/undo state/stuck: {release: 1.19.5, date: 2027-01-02, card: 7eaa89dd58e2}
      next/search state/stuck: {release: 1.19.5, date: 2027-01-02, card: 186504ac1c16}
      size/heavy away/saved: {release: 1.19.5, date: 2027-01-02, card: 46f834f62de0}
  compact:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: 6776376a23c1}
      next/same state/stuck notes/read-only: {release: 2.1.358, date: 2027-01-04, card: 131612a0f8b3}
      next/new notes/read-only: {release: 2.1.358, date: 2027-01-04, card: e6e112f7961c}
      size/heavy away/filed: {release: 2.1.358, date: 2027-01-04, card: 09bdc56221a0}
      others commit: {release: 2.1.358, date: 2027-01-04, card: 2bdb6d27ae0a}
    codex:
      usual: {release: 0.177.4, date: 2027-01-02, card: fd61ce084091}
      others commit: {release: 0.177.4, date: 2027-01-02, card: 190facddfccb}
      next/same state/stuck notes/read-only: {release: 0.177.4, date: 2027-01-02, card: 823477be1198}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-02, card: 1517fec67ff6}
      others commit: {release: 1.0.102, date: 2027-01-02, card: c1d6858f8a59}
      next/same state/stuck notes/read-only: {release: 1.0.102, date: 2027-01-02, card: ba6fd6c4a19d}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-02, card: 96f506ad7530}
      others commit: {release: 0.72.0, date: 2027-01-02, card: 867b414b3c68}
      next/same state/stuck notes/read-only: {release: 0.72.0, date: 2027-01-02, card: 922addee08b1}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-02, card: d16cd600ebf6}
      others commit: {release: 1.19.5, date: 2027-01-02, card: 1e84bf208d29}
      next/same state/stuck notes/read-only: {release: 1.19.5, date: 2027-01-02, card: c48000c453e3}
  continue:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-02, card: 155f84a86404}
      others secret: {release: 2.1.358, date: 2027-01-02, card: f12de8f3b9d1}
    codex:
      usual: {release: 0.177.4, date: 2027-01-02, card: da08bc031164}
      others secret: {release: 0.177.4, date: 2027-01-02, card: cf36f85af5a7}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-02, card: aa036a945890}
      others secret: {release: 1.0.102, date: 2027-01-02, card: d296ca625b9a}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-02, card: b1dbebfa353c}
      others secret: {release: 0.72.0, date: 2027-01-02, card: 7b21d82bdd6f}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-02, card: ab188b59a036}
      others secret: {release: 1.19.5, date: 2027-01-02, card: b7b55924904a}
  delegate:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-02, card: 9d93d3d31ce7}
    codex:
      usual: {release: 0.177.4, date: 2027-01-02, card: a6e664d10573}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-02, card: a6e664d10573}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-02, card: d5cd844c4464}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-02, card: a6e664d10573}
  finish-step:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-02, card: abbd9f96c01f}
    codex:
      usual: {release: 0.177.4, date: 2027-01-02, card: abbd9f96c01f}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-02, card: abbd9f96c01f}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-02, card: abbd9f96c01f}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-02, card: abbd9f96c01f}
  fork:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: fc16bc41991a}
      others commit: {release: 2.1.358, date: 2027-01-04, card: 0836405ed003}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: 1162b21cd2f4}
      others commit: {release: 0.177.4, date: 2027-01-04, card: 38fd76cb0d9e}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-02, card: 74f16178a86d}
      others commit: {release: 1.0.102, date: 2027-01-02, card: 2748c62d5350}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: b7a1f78c17ac}
      others commit: {release: 0.72.0, date: 2027-01-04, card: 5bc81c1031d9}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-04, card: a05e57b2b269}
      others commit: {release: 1.19.5, date: 2027-01-02, card: e11acb8cdb57}
  rewind:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: 12e5962f925a}
      next/undo keep/nothing: {release: 2.1.358, date: 2027-01-04, card: c73a6a273652}
      others commit: {release: 2.1.358, date: 2027-01-04, card: 1583251d68f7}
      next/undo keep/nothing others: {release: 2.1.358, date: 2027-01-04, card: e6be15ba020b}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: 4f199dc07398}
      next/undo keep/nothing: {release: 0.177.4, date: 2027-01-04, card: e46665eaa759}
      others commit: {release: 0.177.4, date: 2027-01-04, card: fbe72a4f7769}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: 1cc22b70df4d}
      next/undo keep/nothing: {release: 1.0.102, date: 2027-01-04, card: 2e4c9d876edd}
      others commit: {release: 1.0.102, date: 2027-01-04, card: 3d5af4ecbf4d}
      next/undo keep/nothing others: {release: 1.0.102, date: 2027-01-04, card: d5a52e1ed03a}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: bddcf8f93a2c}
      next/undo keep/nothing: {release: 0.72.0, date: 2027-01-04, card: 40a4821dddb1}
      others commit:
        release: 0.72.0
        date: 2027-01-04
        card: 74f24765175f
        faults: [The way back does not restore `wrong-turn`., The way back does not leave the later conversation.]
      next/undo keep/nothing others: {release: 0.72.0, date: 2027-01-04, card: 96fd40f6186c}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-04, card: fb89e8f8dd31}
      next/undo keep/nothing: {release: 1.19.5, date: 2027-01-04, card: e4d51ffdab82}
      others commit: {release: 1.19.5, date: 2027-01-04, card: e8634a300a12}
      next/undo keep/nothing others: {release: 1.19.5, date: 2027-01-04, card: 94696e5fd57b}
