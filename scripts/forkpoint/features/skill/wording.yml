download: Download `SKILL.md`
or_fetch: Or fetch and install it with one command.
then_copy: Then run this in the folder that you saved it to.
download_rules: Download the rules

# In the files
limits: While you save
questions: Questions behind the rules
measure: What to measure
answers: "Answers: {answers}."
lines: Lines
cases: When you save, in these cases
newer_copy: The evidence, and a newer copy of this file, are in {guide}.
the_guide: the guide
