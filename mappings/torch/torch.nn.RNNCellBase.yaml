api: torch.nn.RNNCellBase
description:
  zh: 循环单元的基类，按门的个数创建权重。
  en: The base class of recurrent cells, which creates weights for a given number of gates.
signature: (input_size, hidden_size, bias, num_chunks, device=None, dtype=None)
paddle:
  api: paddle.nn.RNNCellBase
composite: true
prose:
  zh: Paddle 的同名基类不接受这些参数，也不创建任何权重，子类要自己创建；权重的行数是 `num_chunks * hidden_size`。
  en: Paddle's base class of this name takes none of these arguments and creates no weights. The subclass must, with `num_chunks * hidden_size` rows.
examples:
  - torch: |-
      class Cell(torch.nn.RNNCellBase):
          def __init__(self):
              super().__init__(4, 3, bias=False, num_chunks=1)

      result = Cell().weight_ih.shape
    paddle: |-
      class Cell(paddle.nn.RNNCellBase):
          def __init__(self):
              super().__init__()
              self.weight_ih = self.create_parameter([3, 4])
              self.weight_hh = self.create_parameter([3, 3])

      result = Cell().weight_ih.shape
  - setup: |-
      x, h = torch.randn(2, 4), torch.randn(2, 3)
      state = {'weight_ih': torch.randn(3, 4), 'weight_hh': torch.randn(3, 3)}
    torch: |-
      class Cell(torch.nn.RNNCellBase):
          def __init__(self):
              super().__init__(4, 3, bias=False, num_chunks=1)

          def forward(self, x, h):
              return torch.tanh(x @ self.weight_ih.T + h @ self.weight_hh.T)


      cell = Cell()
      cell.load_state_dict(state)
      result = cell(x, h)
    paddle: |-
      class Cell(paddle.nn.RNNCellBase):
          def __init__(self):
              super().__init__()
              self.weight_ih = self.create_parameter([3, 4])
              self.weight_hh = self.create_parameter([3, 3])

          def forward(self, x, h):
              return paddle.tanh(x @ self.weight_ih.T + h @ self.weight_hh.T)


      cell = Cell()
      cell.set_state_dict(state)
      result = cell(x, h)
    title:
      zh: 载入权重并计算一步
      en: Loading weights and taking a step
