test('bag', executable('test-bag', 'test-bag.c', dependencies: cli_run_dep), kwargs: cli_test_defaults)
