core_pile_dep = core_common_dep
