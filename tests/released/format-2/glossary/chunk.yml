# yaml-language-server: $schema=../site/schemas/glossary.json
# A term. Its first mention on each page links here, with the definition as a tooltip.
name: chunk
also: [chunks]
definition: One of the small pieces that a file travels in.
why: A broken connection then costs one piece, not the whole file.
facts: [tool/resume]
