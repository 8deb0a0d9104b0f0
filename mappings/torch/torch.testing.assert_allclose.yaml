api: torch.testing.assert_allclose
description:
  zh: 断言两个 Tensor 的数值在容差之内；已弃用。
  en: Asserts that two tensors' values are within a tolerance; deprecated.
signature: (actual, expected, rtol=None, atol=None, equal_nan=True, msg='')
examples:
  - note:
      zh: 这里写出的是 PyTorch 对 float32 的默认容差。
      en: These are PyTorch's default tolerances for float32.
    setup: x = torch.tensor([1.0, 2.0, 3.0])
    torch: |-
      result = x.sqrt() ** 2
      torch.testing.assert_allclose(result, x)
    paddle: |-
      result = x.sqrt() ** 2
      assert paddle.allclose(result, x, rtol=1e-4, atol=1e-5, equal_nan=True)
  - title:
      zh: 在容差的两侧
      en: On both sides of the tolerance
    setup: x = torch.tensor([1.0, 2.0, 3.0])
    torch: |-
      def close(a, b):
          try:
              torch.testing.assert_allclose(a, b)
          except AssertionError:
              return False
          return True

      result = [close(x + error, x) for error in (0.0, 5e-6, 5e-5, 1e-2)]
    paddle: |-
      def close(a, b):
          try:
              assert paddle.allclose(a, b, rtol=1e-4, atol=1e-5, equal_nan=True)
          except AssertionError:
              return False
          return True

      result = [close(x + error, x) for error in (0.0, 5e-6, 5e-5, 1e-2)]
