repos:
  - repo: local
    hooks:
      - id: depcheck
        name: depcheck
        entry: tools/depcheck/pre-commit.sh
        language: script
        files: (\.go|(^|/)go\.mod|(^|/)depcheck\.rules)$
        pass_filenames: false
