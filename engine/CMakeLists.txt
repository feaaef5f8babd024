add_library(qalaa_engine STATIC)
qalaa_sources(qalaa_engine .)
target_compile_features(qalaa_engine PUBLIC cxx_std_20)
qalaa_expose_headers(qalaa_engine)
