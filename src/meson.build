# The programs find libducat beside them under any prefix.
install_rpath = '$ORIGIN/..' / get_option('libdir')

# Each layer sees only the include paths of those it depends on, so a wrong include cannot compile.
subdir('core')
subdir('libducat')
subdir('figures')
subdir('cli')
subdir('app')
