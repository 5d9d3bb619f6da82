core_common_dep = declare_dependency(
  include_directories: 'common',
  dependencies: [glib_dep, math_dep],
)

subdir('pile')
subdir('bag')
