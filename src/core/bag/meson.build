core_bag_dep = core_common_dep
