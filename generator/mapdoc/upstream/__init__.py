"""The Markdown format of PaddlePaddle/docs: reading, importing and rendering its pages."""
