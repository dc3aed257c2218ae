"""The buildings, trees and lights of the town. Each drawing stands on its origin."""
