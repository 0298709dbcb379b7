facts:
  # A fact's page
  agent: Product
  releases: Releases
  conditions: Conditions
  advice: Our advice
  advice_then: Our advice then
  refutes: Refutes
  standing: Standing
  id: Id
  evidence: Evidence
  details: Details
  history: History
  since: Since {release}
  seen_in: Seen in {release}
  released: Released
  at_first: At first
  until: "{start}, until {release}"
  changed_by: "{start}; changed by {release}"
  refined: "{start}; added to at {release}"
  no_longer_true: No longer true
  said_then: What we said then

  evidence_docs: Docs
  evidence_changelog: Release notes
  evidence_experiment: Experiment
  evidence_run: One run
  evidence_source: Code
  evidence_report: Third party's report
  evidence_silent: Not mentioned in
  in_part: It shows only a part
  key_terms: "Key terms: {terms}."

  # Blocks
  none: No facts yet.
  more: More facts about {agent}, page {number}
  may_be_out_of_date: This may be out of date
  start_since: since {agent} {release}.
  start_by: changed by {agent} {release}.
  before_that: Before that
