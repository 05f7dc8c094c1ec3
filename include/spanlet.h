/* Spanlet: a fixed-point 3D renderer for microcontrollers.
 *
 * A frame is a pure function of a scene. The library keeps no state, allocates nothing and uses
 * no floating point, and every CPU draws the same bytes.
 *
 * - The world is right-handed, with +Y up. Counter-clockwise faces are the front.
 * - On screen, x runs right and y down. A pixel is drawn when its centre is inside a face; a
 *   centre exactly on an edge belongs to the face whose top or left edge that is.
 * - Texture coordinate (0, 0) is the top left corner of the image and (1, 1) the bottom right.
 * - Where two surfaces give a pixel the same depth value, the one drawn first stays. Draws go in
 *   array order: first the solid ones, then lines and points, then blended surfaces from far to
 *   near, and last sprites and text. Only a model of several objects that reaches from near the eye
 *   to far away, such as a town, has its nearest parts drawn ahead of all other solids.
 * - In every struct that you fill in, a field left at zero means its default.
 *
 * Not promised: surfaces closer together than one depth step may show through each other, and a
 * vertex that lies in the middle of another face's edge may open a crack.
 */
#ifndef SPANLET_H
#define SPANLET_H

#define SPN_VERSION "0.1.0"

#include "spanlet/backdrop.h"
#include "spanlet/colour.h"
#include "spanlet/fog.h"
#include "spanlet/material.h"
#include "spanlet/math.h"
#include "spanlet/mesh.h"
#include "spanlet/model.h"
#include "spanlet/query.h"
#include "spanlet/render.h"
#include "spanlet/scene.h"
#include "spanlet/shape.h"
#include "spanlet/status.h"
#include "spanlet/texture.h"

#endif
