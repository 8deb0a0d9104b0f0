terms:
  - torch: device_type
    action: drop
    note:
      zh: 混合精度作用于哪类设备，如 `'cpu'` 或 `'cuda'`。
      en: The kind of device that mixed precision applies to, such as `'cpu'` or `'cuda'`.
