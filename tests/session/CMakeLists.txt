gridlens_test(hand_off_test SANITIZE address thread LIBRARIES gridlens_test_support)
# With its source rather than its library, so that the sanitizers need not build the whole session.
gridlens_test(input_memory_test SANITIZE thread
    SOURCES ${PROJECT_SOURCE_DIR}/app/session/input_memory.cpp LIBRARIES gridlens_test_support)
