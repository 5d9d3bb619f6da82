cli_sources += files('cli-bag.c', 'cli-bag-print.c', 'cli-check.c')
