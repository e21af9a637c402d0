add_library(gridlens_batch STATIC
    batch.cpp
    batch_words.cpp
    device_pool.cpp
    folder_plan.cpp
    image_memory.cpp
    output_names.cpp
    output_records.cpp
    overlap_meter.cpp
    shard.cpp)
target_link_libraries(gridlens_batch PUBLIC gridlens_io gridlens_runner)
