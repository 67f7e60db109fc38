# Runs the public cases on every push. The score is feedback, not a grade.
check:
  image: ubuntu:24.04
  timeout: 20 minutes
  interruptible: true
  variables:
    CMAKE_CXX_COMPILER_LAUNCHER: ccache
    CCACHE_DIR: $CI_PROJECT_DIR/.ccache
    DEBIAN_FRONTEND: noninteractive
  cache:
    key: ccache
    paths: [.ccache]
    when: always
  before_script:
    - apt-get update && apt-get install -y --no-install-recommends ccache cmake g++ libeigen3-dev libgtest-dev make
  script:
    - cmake -P check.cmake
  artifacts:
    when: always
    reports:
      junit: build/reports/junit.xml
