"""The yardstick for starting: frozen, it only opens a window."""

import pygame

pygame.display.init()
window = pygame.Window("Tabletop", (1651, 929))  # as large as Tabletop's is on the benchmark's display
window.get_surface().fill("white")
window.flip()
while pygame.event.wait().type != pygame.QUIT:
    window.flip()
