import{L as t,x as e}from"./part-MLCOFT66.js";function a(o){return e(t,{title:"There is no such page"})}export{a as default};
