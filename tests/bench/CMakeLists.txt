gridlens_target(gridlens_bench STATIC ./ EXCEPT "/tests/bench/(\\./)?(main.cpp|peers/|tests/)" LINKS gridlens_engine)
target_compile_options(gridlens_bench PRIVATE -O1)
add_subdirectory(peers)
gridlens_target(gridlens-bench PROGRAM main.cpp LINKS gridlens_bench)

gridlens_test(bench gridlens-bench --image sample:noise:301x203:rgb8 --repeat 3 --cache warm --longest 100)
gridlens_test(bench_sweeps gridlens-bench --image sample:noise:61x43:rgb8 --cache warm --sweeps 2 copy)
set_tests_properties(bench PROPERTIES COST 100)
