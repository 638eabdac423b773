// The "Check my program" tab. The page loads this file on demand, and shows the component that it exports.

import "./check.css";

export { Check as default } from "./Check";
