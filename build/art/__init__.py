"""The source of sprites/: drawings written as SVG, and sounds written as samples."""
