add_executable(gridlens-cli
    arguments.cpp
    devices.cpp
    main.cpp
    ops.cpp
    output.cpp
    results_report.cpp
    run.cpp
    run_report.cpp
    show.cpp
    survey.cpp
    sweep.cpp
    sweep_report.cpp
    tune.cpp
    verify.cpp)
target_link_libraries(gridlens-cli PRIVATE gridlens_io gridlens_analysis)
