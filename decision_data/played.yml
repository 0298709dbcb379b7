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
      usual: {release: 2.1.358, date: 2027-01-04, card: 75a41e26f8df}
      next/undo state/stuck: {release: 2.1.358, date: 2027-01-04, card: def27ab7c039}
      next/try state/stuck: {release: 2.1.358, date: 2027-01-04, card: 62c75d910057}
      next/search state/stuck: {release: 2.1.358, date: 2027-01-04, card: a661e15c3c19}
      next/new notes/nothing: {release: 2.1.358, date: 2027-01-04, card: a77949bea184}
      next/new: {release: 2.1.358, date: 2027-01-04, card: 81129a37ee2b}
      size/heavy away/saved: {release: 2.1.358, date: 2027-01-04, card: ef3d90512d46}
      next/undo state/stuck others commit: {release: 2.1.358, date: 2027-01-04, card: c56f32cded8c}
      next/try state/stuck others commit: {release: 2.1.358, date: 2027-01-04, card: cf6288f0d50d}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: 75a41e26f8df}
      next/undo state/stuck: {release: 0.177.4, date: 2027-01-04, card: def27ab7c039}
      next/try state/stuck: {release: 0.177.4, date: 2027-01-04, card: 62c75d910057}
      next/search state/stuck: {release: 0.177.4, date: 2027-01-04, card: a661e15c3c19}
      next/new notes/nothing: {release: 0.177.4, date: 2027-01-04, card: a77949bea184}
      next/new: {release: 0.177.4, date: 2027-01-04, card: 81129a37ee2b}
      size/heavy away/saved: {release: 0.177.4, date: 2027-01-04, card: ef3d90512d46}
      next/undo state/stuck others commit: {release: 0.177.4, date: 2027-01-04, card: c56f32cded8c}
      next/try state/stuck others commit: {release: 0.177.4, date: 2027-01-04, card: cf6288f0d50d}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: a655367f6bcd}
      next/undo state/stuck: {release: 1.0.102, date: 2027-01-04, card: b3e169a4749b}
      next/try state/stuck: {release: 1.0.102, date: 2027-01-04, card: 3d22fb45ec31}
      next/search state/stuck: {release: 1.0.102, date: 2027-01-04, card: bbd4d49339d9}
      next/new notes/nothing: {release: 1.0.102, date: 2027-01-04, card: 5e5f0a205e64}
      next/new: {release: 1.0.102, date: 2027-01-04, card: 10db2d5ef075}
      size/heavy away/saved: {release: 1.0.102, date: 2027-01-04, card: 7108dfc660f7}
      next/undo state/stuck others commit: {release: 1.0.102, date: 2027-01-04, card: 80e5ddfbde00}
      next/try state/stuck others commit: {release: 1.0.102, date: 2027-01-04, card: 96fa3fd8039c}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: 65cbed1c1962}
      next/undo state/stuck: {release: 0.72.0, date: 2027-01-04, card: 0783a92a626e}
      next/try state/stuck: {release: 0.72.0, date: 2027-01-04, card: 533517ece571}
      next/search state/stuck: {release: 0.72.0, date: 2027-01-04, card: f4cec2ab5777}
      next/new notes/nothing: {release: 0.72.0, date: 2027-01-04, card: bc48e8ec3d41}
      next/new: {release: 0.72.0, date: 2027-01-04, card: 6268c648970e}
      size/heavy away/saved: {release: 0.72.0, date: 2027-01-04, card: 66ac7c6df079}
      next/undo state/stuck others commit: {release: 0.72.0, date: 2027-01-04, card: 49a9094516fe}
      next/try state/stuck others commit: {release: 0.72.0, date: 2027-01-04, card: 3d21e22d8d57}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-04, card: 392cdac48068}
      next/undo state/stuck: {release: 1.19.5, date: 2027-01-04, card: d4587f280143}
      next/try state/stuck: {release: 1.19.5, date: 2027-01-04, card: 5043c6440919}
      next/search state/stuck: {release: 1.19.5, date: 2027-01-04, card: b5948b507c69}
      next/new notes/nothing: {release: 1.19.5, date: 2027-01-04, card: 697de3d2ed34}
      next/new: {release: 1.19.5, date: 2027-01-04, card: b283f1f46098}
      size/heavy away/saved: {release: 1.19.5, date: 2027-01-04, card: ab3729338a2e}
      next/undo state/stuck others commit: {release: 1.19.5, date: 2027-01-04, card: 72c9bc7f382b}
      next/try state/stuck others commit: {release: 1.19.5, date: 2027-01-04, card: f44ec3c7224c}
  compact:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: 3be14cf58ddf}
      next/same state/stuck notes/read-only: {release: 2.1.358, date: 2027-01-04, card: e9c3c192e83b}
      next/new notes/read-only: {release: 2.1.358, date: 2027-01-04, card: 2b28369ee588}
      size/heavy away/filed: {release: 2.1.358, date: 2027-01-04, card: fdc67c8af6c3}
      others commit: {release: 2.1.358, date: 2027-01-04, card: 1eeb4458aaf9}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: efa5e6fb2be1}
      next/same state/stuck notes/read-only: {release: 0.177.4, date: 2027-01-04, card: f22ac4de0ddf}
      next/new notes/read-only: {release: 0.177.4, date: 2027-01-04, card: 04f31adbc945}
      size/heavy away/filed: {release: 0.177.4, date: 2027-01-04, card: 9a237c75c7a8}
      others commit: {release: 0.177.4, date: 2027-01-04, card: cc1da7134ed5}
    copilot-cli:
      usual:
        release: 1.0.102
        date: 2027-01-04
        card: 8a94692d3339
        faults: ['It should lose `skill`, and keeps it.']
      next/same state/stuck notes/read-only:
        release: 1.0.102
        date: 2027-01-04
        card: de1231cf08b0
        faults: ['It should lose `skill`, and keeps it.']
      next/new notes/read-only:
        release: 1.0.102
        date: 2027-01-04
        card: ea23fadeccbc
        faults: ['It should lose `skill`, and keeps it.']
      size/heavy away/filed:
        release: 1.0.102
        date: 2027-01-04
        card: 4e331648c142
        faults: ['It should lose `skill`, and keeps it.']
      others commit:
        release: 1.0.102
        date: 2027-01-04
        card: 90d039b04c87
        faults: ['It should lose `skill`, and keeps it.']
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: 1e46829377d5}
      next/same state/stuck notes/read-only: {release: 0.72.0, date: 2027-01-04, card: 6ceccf9cb719}
      next/new notes/read-only: {release: 0.72.0, date: 2027-01-04, card: 130243921e37}
      size/heavy away/filed: {release: 0.72.0, date: 2027-01-04, card: b923b014ae17}
      others commit: {release: 0.72.0, date: 2027-01-04, card: 4d5dba643b97}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-04, card: 1dd22b3e7b1f}
      next/same state/stuck notes/read-only: {release: 1.19.5, date: 2027-01-04, card: 5707f518a781}
      next/new notes/read-only: {release: 1.19.5, date: 2027-01-04, card: 84e98ccdeacd}
      size/heavy away/filed: {release: 1.19.5, date: 2027-01-04, card: fe3b4309978a}
      others commit: {release: 1.19.5, date: 2027-01-04, card: 3ff78b4b81b6}
  continue:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: 30b1b75f1ad3}
      others secret: {release: 2.1.358, date: 2027-01-04, card: 7edfd8f5e940}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: 1a157a3bb289}
      others secret: {release: 0.177.4, date: 2027-01-04, card: fc2399a75b12}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: 0f51ba7c733c}
      others secret: {release: 1.0.102, date: 2027-01-04, card: 05eebb6211a5}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: e72687d7712e}
      others secret: {release: 0.72.0, date: 2027-01-04, card: b151261c3084}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-02, card: ab188b59a036}
      others secret: {release: 1.19.5, date: 2027-01-04, card: fc3d89fa4719}
  delegate:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: 5dde1e820a26}
      others: {release: 2.1.358, date: 2027-01-04, card: 94d744dc28a0}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: 38c0dad8c6ba}
      others: {release: 0.177.4, date: 2027-01-04, card: a414cf787708}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: 38c0dad8c6ba}
      others: {release: 1.0.102, date: 2027-01-04, card: a414cf787708}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: 3ff05ec9d07f}
      others: {release: 0.72.0, date: 2027-01-04, card: 19342c8c4dbc}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-04, card: d489547cdce2}
      others: {release: 1.19.5, date: 2027-01-04, card: f8b06df2608e}
  finish-step:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: 860576b5441a}
      others: {release: 2.1.358, date: 2027-01-04, card: 866f7290f068}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: 860576b5441a}
      others: {release: 0.177.4, date: 2027-01-04, card: 866f7290f068}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: 860576b5441a}
      others: {release: 1.0.102, date: 2027-01-04, card: 866f7290f068}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: 860576b5441a}
      others: {release: 0.72.0, date: 2027-01-04, card: 866f7290f068}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-04, card: b90252ee34b6}
      others: {release: 1.19.5, date: 2027-01-04, card: 619858a5cfde}
  fork:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: c78901358dd0}
      others commit: {release: 2.1.358, date: 2027-01-04, card: 6810bfdca8ab}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: e95b317acc33}
      others commit: {release: 0.177.4, date: 2027-01-04, card: 6ccbdd42201e}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: 6994db6bfb65}
      others commit: {release: 1.0.102, date: 2027-01-04, card: 896d26a595e6}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: e1946fc2bf30}
      others commit: {release: 0.72.0, date: 2027-01-04, card: d317c9b117d9}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-04, card: 232bb2374564}
      others commit: {release: 1.19.5, date: 2027-01-04, card: d35c0912fe48}
  rewind:
    claude-code:
      usual: {release: 2.1.358, date: 2027-01-04, card: 5929eb1cae99}
      next/undo keep/nothing: {release: 2.1.358, date: 2027-01-04, card: b1ff2df920df}
      others commit: {release: 2.1.358, date: 2027-01-04, card: 96c253596ccb}
      next/undo keep/nothing others: {release: 2.1.358, date: 2027-01-04, card: 8a801701ac12}
    codex:
      usual: {release: 0.177.4, date: 2027-01-04, card: 0912ab9ffcdc}
      next/undo keep/nothing: {release: 0.177.4, date: 2027-01-04, card: e0fb86faaa47}
      others commit: {release: 0.177.4, date: 2027-01-04, card: 67146626034f}
    copilot-cli:
      usual: {release: 1.0.102, date: 2027-01-04, card: 3d48af57cfb7}
      next/undo keep/nothing: {release: 1.0.102, date: 2027-01-04, card: 19b531540323}
      others commit: {release: 1.0.102, date: 2027-01-04, card: f85a86d1973c}
      next/undo keep/nothing others: {release: 1.0.102, date: 2027-01-04, card: ae333fec6d51}
    gemini-cli:
      usual: {release: 0.72.0, date: 2027-01-04, card: 316afa249996}
      next/undo keep/nothing: {release: 0.72.0, date: 2027-01-04, card: 9dedee71e589}
      others commit: {release: 0.72.0, date: 2027-01-04, card: 746dca12aff4}
      next/undo keep/nothing others: {release: 0.72.0, date: 2027-01-04, card: b5d09e53d49f}
    opencode:
      usual: {release: 1.19.5, date: 2027-01-04, card: eb684ea09bbc}
      next/undo keep/nothing: {release: 1.19.5, date: 2027-01-04, card: 235df4aa7c4e}
      others commit: {release: 1.19.5, date: 2027-01-04, card: 55b2309b0c0b}
      next/undo keep/nothing others: {release: 1.19.5, date: 2027-01-04, card: c514b34f3425}
