gridlens_test(access_model_test LIBRARIES gridlens_test_support)
gridlens_test(analysis_test LIBRARIES gridlens_test_support)
gridlens_test(driver_trust_test LIBRARIES faulty_driver gridlens_test_support)
gridlens_test(measuring_test LIBRARIES faulty_driver gridlens_test_support)
gridlens_test(pipeline_test LIBRARIES gridlens_test_support)
gridlens_test(race_test LIBRARIES faulty_driver gridlens_test_support)
gridlens_test(tune_test LIBRARIES faulty_driver gridlens_test_support)
gridlens_test(winners_test LIBRARIES gridlens_test_support)
gridlens_test(huge_image_test FULL LIBRARIES gridlens_test_support)
# It takes 10 GB.
set_tests_properties(huge_image_test PROPERTIES RESOURCE_LOCK memory)
gridlens_test(host_calls_test LIBRARIES faulty_driver gridlens_test_support)
target_compile_definitions(host_calls_test PRIVATE
    NM_PATH="${CMAKE_NM}" RUNTIME_LIBRARY="$<TARGET_FILE:gridlens_runtime>")
