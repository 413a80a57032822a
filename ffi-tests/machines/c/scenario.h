/* For programs that run one of several scenarios, named by their first argument. */
#pragma once

typedef struct {
  const char *name;
  void (*run)(void);
} Scenario;

#define SCENARIO(name) {#name, name}
