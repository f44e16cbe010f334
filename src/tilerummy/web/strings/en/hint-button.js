export default {
  "hint.button": "Hint",
  "hint.not-now": "Hints are for your own turn.",
};
