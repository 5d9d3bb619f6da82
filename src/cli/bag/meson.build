cli_sources += files('cli-bag.c', 'cli-check.c')
