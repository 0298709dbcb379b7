glossary:
  terms: Terms
  why: Why it exists
  how: How it works
  for_you: What it means for you (our advice)
  see: See also
  on_this_page: Terms on this page
