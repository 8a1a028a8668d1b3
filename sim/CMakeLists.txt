voidhelm_library(sim
  SOURCES audit.c berths.c builds.c built_flight.c catalogue.c contacts.c copy.c damage.c events.c
          fans.c firing.c flight.c geometry.c hash.c lifetime.c load.c movement.c neighbours.c
          outcome.c part_hits.c player.c read.c renewal.c requests.c restore.c roster.c save.c
          scrap.c script.c script_orders.c shot_ends.c shot_flight.c stats.c step.c support.c
          tables.c tree.c tree_search.c wrecks.c
  TWINS flight.c neighbours.c tree_search.c
  LINKS voidhelm)
