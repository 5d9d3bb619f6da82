test('pile-commands', executable('test-pile', 'test-pile.c', dependencies: cli_run_dep),
  kwargs: cli_test_defaults,
)
test('atlas-command', executable('test-atlas', 'test-atlas.c', dependencies: cli_run_dep),
  kwargs: cli_test_defaults,
)
