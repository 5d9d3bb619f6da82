# Each layer sees only the include paths of those it depends on, so a wrong include fails to compile.
subdir('core')
