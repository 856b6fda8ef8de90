// The shapes of the drawing tools.

export const en = {
  labels: {
    shapeBrush: "Brush",
    shapeLine: "Line",
    shapeRectangle: "Rectangle",
    shapeFill: "Fill",
    brushWidth: "Width",
  },
  shapeBegun: "Move to the other end and press Space. Esc gives it up.",
};

/** @type {typeof en} */
export const zh = {
  labels: {
    shapeBrush: "画笔",
    shapeLine: "直线",
    shapeRectangle: "矩形",
    shapeFill: "填充",
    brushWidth: "粗细",
  },
  shapeBegun: "移到另一端后按空格，按 Esc 放弃。",
};
