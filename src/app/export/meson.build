app_sources += files('ducat-export-dialog.c', 'ducat-print.c')
