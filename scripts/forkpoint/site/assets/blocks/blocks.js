// What every page with a block has.

import "./copy.js";
import "./filter.js";
import "./tooltip.js";
