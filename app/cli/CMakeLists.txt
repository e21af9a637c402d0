add_executable(gridlens-cli
    arguments.cpp
    devices.cpp
    main.cpp
    ops.cpp
    output.cpp
    run.cpp
    run_report.cpp
    tune.cpp
    verify.cpp)
target_link_libraries(gridlens-cli PRIVATE gridlens_io gridlens_analysis)
