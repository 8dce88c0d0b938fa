- id: depcheck
  name: depcheck
  description: Check import boundaries and determinism bans against depcheck.rules. Needs Go.
  entry: tools/depcheck/pre-commit.sh
  language: script
  files: (\.go|(^|/)go\.mod|(^|/)depcheck\.rules)$
  pass_filenames: false
