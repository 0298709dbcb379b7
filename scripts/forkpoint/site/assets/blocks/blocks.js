// What every page with a block has.

import "./contents.js";
import "./copy.js";
import "./filter.js";
