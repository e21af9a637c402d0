add_library(gridlens_analysis STATIC
    bands.cpp
    compare.cpp
    device_runner.cpp
    estimate.cpp
    execute.cpp
    group_sizes.cpp
    measure.cpp
    race.cpp
    repeats.cpp
    tune.cpp
    verify.cpp
    winners.cpp
    winners_file.cpp)
target_link_libraries(gridlens_analysis PUBLIC gridlens_operations gridlens_runtime PRIVATE gridlens_samples)
