"""Join the features and the rest of the site to MkDocs and to Zensical."""
