add_library(gridlens_common STATIC latest_task.cpp picture.cpp)
target_link_libraries(gridlens_common PUBLIC gridlens_core Qt6::Core)
